      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install Gearbook
        id: install
        # Never install it by its name alone: on PyPI, that name is not Gearbook's.
        env:
          GEARBOOK_SOURCE: "@SOURCE@"
        run: python -m pip install "$GEARBOOK_SOURCE"
