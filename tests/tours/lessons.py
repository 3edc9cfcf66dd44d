"""What a lesson says to a player who goes wrong. The main tour shows the pages themselves."""


def pressing_only_enter(tour):
    """The answer in the first lesson, where a handheld opens, is a port. The third's is not."""
    tour.press("enter enter enter enter enter enter enter enter enter")
    tour.go_to("NEW_GAME", "puzzles", "lessons-3", None, True, True)
    tour.press("enter enter enter enter")


def the_wrong_button_for_a_note(tour):
    tour.go_to("NEW_GAME", "puzzles", "lessons-7", None, True, True)
    tour.press("enter enter")


def a_lesson_taken_again(tour):
    tour.go_to("NEW_GAME", "puzzles", "lessons-12", None, True, True, True)


def other_beams_on_a_board_in_the_cube(tour):
    tour.go_to("NEW_GAME", "puzzles", "cube-lessons-1", None, True, True)
    tour.press("enter down down up up right")
