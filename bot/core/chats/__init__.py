"""Groups, the spaces that belong to them and the chats in those."""
