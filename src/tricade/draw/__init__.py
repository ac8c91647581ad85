"""Drawing, input and sound for views: interfaces and plain code that suit any back end."""
