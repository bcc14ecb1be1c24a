from anyforge.cli import main

main()
