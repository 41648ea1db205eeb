from gearbook.cli.main import main

main()
