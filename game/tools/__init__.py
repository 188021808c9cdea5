"""The command line, the site builder, the balance lab, fitting and mining. None of this is sent to the browser."""
