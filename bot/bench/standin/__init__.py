"""A local stand-in for the part of Discord that Parlour uses, over real HTTP and WebSocket."""
