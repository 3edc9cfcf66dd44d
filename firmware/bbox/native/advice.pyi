from bbox.kernels.advice import *  # noqa: F403
