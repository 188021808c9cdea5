"""Playing by links, on more than one device."""
