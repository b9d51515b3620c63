! The calls that the probe makes in Fortran. It is compiled once for each interface, with USE_MPIF, USE_MPI or USE_F08.
! fortran.c puts the inputs of a call in n, and takes its outputs from there.
#if defined(USE_F08)
#define ENTRY_POINT probe_f08
#define HANDLE(kind) type(kind)
#define RAW(handle) handle%MPI_VAL
#else
#if defined(USE_MPI)
#define ENTRY_POINT probe_mpi
#else
#define ENTRY_POINT probe_mpif
#endif
#define HANDLE(kind) integer
#define RAW(handle) handle
#endif

function ENTRY_POINT(operation, n, which, pointers, status_ints) bind(c) result(code)
  use, intrinsic :: iso_c_binding
#if defined(USE_F08)
  use mpi_f08
#elif defined(USE_MPI)
  use mpi
#endif
  implicit none
#if defined(USE_MPIF)
  include 'mpif.h'
#endif
  integer(c_int), value :: operation
  integer(c_int64_t) :: n(16)
  integer(c_int) :: which(16), status_ints(64), code
  type(c_ptr) :: pointers(16)

  ! As fortran.c numbers the constants.
  integer, parameter :: is_bottom = 1, is_in_place = 2, is_ignored = 3
  integer, parameter :: window_keys(4:8) = [MPI_WIN_BASE, MPI_WIN_SIZE, MPI_WIN_DISP_UNIT, MPI_WIN_CREATE_FLAVOR, &
                                            MPI_WIN_MODEL]
#if defined(USE_F08)
  type(MPI_Status) :: status
#else
  integer :: status(MPI_STATUS_SIZE)
#endif
  integer :: ierror
  integer(MPI_ADDRESS_KIND) :: address

  ierror = MPI_SUCCESS
#if defined(USE_F08)
  status = transfer(status_ints, status)
#else
  status = status_ints(:MPI_STATUS_SIZE)
#endif

  select case (operation)
  case (-1)
    call MPI_Get_address(MPI_BOTTOM, address, ierror)
    n(1) = address
    n(2) = loc(MPI_BOTTOM)
  case (-2)
#if defined(USE_F08)
    n(1:3) = [status%MPI_SOURCE, status%MPI_TAG, status%MPI_ERROR]
#else
    n(1:3) = [status(MPI_SOURCE), status(MPI_TAG), status(MPI_ERROR)]
#endif
  ! The generated cases go here.
  end select
  status_ints(:size(transfer(status, status_ints))) = transfer(status, status_ints)
  code = int(ierror, c_int)

contains

  function items(i)
    integer, intent(in) :: i
    integer(c_int64_t), pointer :: items(:)
    call c_f_pointer(pointers(i), items, [n(i)])
  end function

  ! Gives a string back without its trailing blanks.
  subroutine give(i, text)
    integer, intent(in) :: i
    character(*), intent(in) :: text
    character(kind=c_char), pointer :: bytes(:)
    integer :: k
    call c_f_pointer(pointers(i), bytes, [n(i)])
    bytes = c_null_char
    do k = 1, min(len_trim(text), size(bytes) - 1)
      bytes(k) = text(k:k)
    end do
  end subroutine

  ! The generated subroutines go here.
end function
