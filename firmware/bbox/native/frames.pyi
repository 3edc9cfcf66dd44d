from bbox.kernels.frames import gather as gather
