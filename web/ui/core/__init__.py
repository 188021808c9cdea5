"""What all of the page is made of: commands, effects, ports, HTML and sheets."""
