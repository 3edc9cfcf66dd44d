from bbox.kernels.search import *  # noqa: F403
