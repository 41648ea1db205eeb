      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install Gearbook
        id: install
        # Gearbook is not on PyPI, so it comes from an address. README.md says how to set it.
        env:
          GEARBOOK_SOURCE: ${{ vars.GEARBOOK_SOURCE@OR_SOURCE@ }}
        run: |
          if [[ "$GEARBOOK_SOURCE" != *://* ]]; then
            echo "::error::Set the repository variable GEARBOOK_SOURCE to the address that Gearbook is installed from, in the form git+https://HOST/OWNER/REPOSITORY@COMMIT. It is under Settings, Secrets and variables, Actions, Variables."
            exit 1
          fi
          python -m pip install "$GEARBOOK_SOURCE"
