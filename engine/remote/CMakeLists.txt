# Drives a warpglass-cli in another process: here, through ssh, or through srun.
warpglass_layer(remote SOURCES command.cpp failure.cpp link.cpp remote.cpp USES warpglass_model)
