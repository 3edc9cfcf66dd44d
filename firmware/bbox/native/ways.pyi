from bbox.kernels.ways import follow as follow
from bbox.kernels.ways import seek as seek
from bbox.kernels.ways import tally as tally
