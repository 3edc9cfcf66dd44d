from bbox.kernels.pixels import *  # noqa: F403
