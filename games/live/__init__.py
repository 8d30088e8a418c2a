"""Games as they are played: sockets, rooms, deadlines, and rendering to fragments."""
