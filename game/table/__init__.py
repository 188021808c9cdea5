"""One sitting at one device: who holds it, what they may see and undo, and what they are asked. No browser here."""
