"""Sends an object and a reversed row with mpi4py."""
from mpi4py import MPI

world = MPI.COMM_WORLD
other = 1 - world.rank
world.sendrecv({"rank": world.rank}, other, source=other)
backwards = MPI.CHAR.Create_vector(8, 1, -1).Commit()
row = bytearray(32)
world.Sendrecv([memoryview(row)[8:], 1, backwards], other, recvbuf=[bytearray(8), 8, MPI.CHAR], source=other)
