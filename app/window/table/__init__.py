"""A ruling that is played and handled on the screen, in the editor or in a lesson."""
