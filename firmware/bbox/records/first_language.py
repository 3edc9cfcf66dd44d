"""The language at power-up, when an installer has left one, or a screen comes before the app."""

from bbox import const
from bbox.records.profile import LANGUAGE, Profile
from bbox.records.save import open_save
from bbox.records.settings import adopt_language, choose_language, notice_installed_language

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.platform import Files


def speak_as_saved(files: "Files") -> None:
    """Speak the language that the app will, and change no file."""
    profile = Profile(files)
    notice_installed_language(profile)
    open_save(profile, ())
    adopt_language(profile, "en")


def keep_installed_language(profile: Profile, code: str) -> None:
    """Put the installer's language in the settings, if it has proved to be the one that is spoken.

    Its file is removed last, so that after a power cut this is only done again.
    """
    if profile.overruled.pop("language") == code:
        choose_language(profile, code)
        profile.save_with_spare()
    if not profile.failed:
        try:
            profile.files.remove(LANGUAGE)
        except OSError as error:
            print("BBOX: cannot remove", LANGUAGE, error)
