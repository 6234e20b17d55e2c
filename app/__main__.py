from basecontact.cli import main

main()
