"""The arena: Snake for a crowd, in which length is the score and death drops all of it."""
