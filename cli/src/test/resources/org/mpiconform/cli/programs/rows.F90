! The same send on two lines, of which the second meets a receive of another type.
program rows
    use MODULE
    implicit none
    integer :: rank, error, numbers(4) = 0
    real :: reals(4)
    call MPI_Init(error)
    call MPI_Comm_rank(MPI_COMM_WORLD, rank, error)
    if (rank == 0) then
        call MPI_Send(numbers, 4, MPI_INTEGER, 1, 0, MPI_COMM_WORLD, error)
        call MPI_Send(numbers, 4, MPI_INTEGER, 1, 0, MPI_COMM_WORLD, error)
    else
        call MPI_Recv(numbers, 4, MPI_INTEGER, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE, error)
        call MPI_Recv(reals, 4, MPI_REAL, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE, error)
    end if
    call MPI_Finalize(error)
end program
