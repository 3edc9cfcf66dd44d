from bbox.kernels.cube import *  # noqa: F403
