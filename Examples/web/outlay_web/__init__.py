"""Outlay in the browser: the interface, and a bridge from its WebSocket to an `outlay` process."""
