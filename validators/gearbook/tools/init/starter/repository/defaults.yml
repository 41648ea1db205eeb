    defaults:
      run:
        working-directory: @FOLDER@
