! The calls that the probe makes in Fortran. It is compiled once for each interface, with USE_MPIF, USE_MPI or USE_F08.
! fortran.c puts the inputs of an operation in n, and takes its outputs from there.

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

function ENTRY_POINT(operation, n, first, second, status_ints) bind(c) result(code)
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
  integer(c_int64_t) :: n(8)
  type(c_ptr), value :: first, second
  integer(c_int) :: status_ints(64), code

  enum, bind(c)
    enumerator :: op_size = 1, op_size_x, op_extent, op_extent_x, op_true_extent, op_true_extent_x, op_envelope, &
                  op_contents, op_name, op_count, op_elements, op_elements_x, op_view, op_type_set, op_type_get, &
                  op_win_set, op_win_get, op_sendrecv, op_in_place, op_status_ignore, op_bottom, op_status_layout
  end enum
  integer, parameter :: unset = -85
  HANDLE(MPI_Datatype) :: t, u
  HANDLE(MPI_File) :: fh
  HANDLE(MPI_Win) :: win
#if defined(USE_F08)
  type(MPI_Status) :: status
#else
  integer :: status(MPI_STATUS_SIZE)
#endif
  integer :: i(4), ierror, key
  integer(MPI_ADDRESS_KIND) :: a(2)
  integer(MPI_COUNT_KIND) :: c(2)
  logical :: flag

  i = unset
  a = unset
  c = unset
  ierror = MPI_SUCCESS
  flag = .false.
  RAW(t) = int(n(1))
  RAW(fh) = int(n(1))
  RAW(win) = int(n(1))
  key = int(n(2))
#if defined(USE_F08)
  status = transfer(status_ints, status)
#else
  status = status_ints(:MPI_STATUS_SIZE)
#endif

  select case (operation)
  case (op_size)
    call MPI_Type_size(t, i(1), ierror)
    n(1) = i(1)
  case (op_size_x)
    call MPI_Type_size_x(t, c(1), ierror)
    n(1) = c(1)
  case (op_extent)
    call MPI_Type_get_extent(t, a(1), a(2), ierror)
    n(1:2) = a
  case (op_extent_x)
    call MPI_Type_get_extent_x(t, c(1), c(2), ierror)
    n(1:2) = c
  case (op_true_extent)
    call MPI_Type_get_true_extent(t, a(1), a(2), ierror)
    n(1:2) = a
  case (op_true_extent_x)
    call MPI_Type_get_true_extent_x(t, c(1), c(2), ierror)
    n(1:2) = c
  case (op_envelope)
    call MPI_Type_get_envelope(t, i(1), i(2), i(3), i(4), ierror)
    n(1:4) = i
  case (op_contents)
    call contents(int(n(2)), int(n(3)), int(n(4)))
  case (op_name)
    call type_name()
  case (op_count)
    call MPI_Get_count(status, t, i(1), ierror)
    n(1) = i(1)
  case (op_elements)
    call MPI_Get_elements(status, t, i(1), ierror)
    n(1) = i(1)
  case (op_elements_x)
    call MPI_Get_elements_x(status, t, c(1), ierror)
    n(1) = c(1)
  case (op_view)
    call view()
  case (op_type_set)
    call MPI_Type_set_attr(t, key, int(n(3), MPI_ADDRESS_KIND), ierror)
  case (op_win_set)
    call MPI_Win_set_attr(win, key, int(n(3), MPI_ADDRESS_KIND), ierror)
  case (op_type_get, op_win_get)
    call attribute()
  case (op_sendrecv)
    call exchange()
  case (op_in_place)
    i(1) = int(n(1))
    call MPI_Allreduce(MPI_IN_PLACE, i, 1, MPI_INTEGER, MPI_SUM, MPI_COMM_WORLD, ierror)
    n(1) = i(1)
  case (op_status_ignore)
    call ignoring()
  case (op_bottom)
    call MPI_Get_address(MPI_BOTTOM, a(1), ierror)
    n(1) = a(1)
    n(2) = loc(MPI_BOTTOM)
  case (op_status_layout)
#if defined(USE_F08)
    n(1:3) = [status%MPI_SOURCE, status%MPI_TAG, status%MPI_ERROR]
#else
    n(1:3) = [status(MPI_SOURCE), status(MPI_TAG), status(MPI_ERROR)]
#endif
  end select
  code = int(ierror, c_int)

contains

  subroutine contents(most_integers, most_addresses, most_datatypes)
    integer, intent(in) :: most_integers, most_addresses, most_datatypes
    integer :: integers(most_integers)
    integer(MPI_ADDRESS_KIND) :: addresses(most_addresses)
    HANDLE(MPI_Datatype) :: datatypes(most_datatypes)
    integer(c_int64_t), pointer :: flat(:)
    integers = unset
    addresses = unset
    RAW(datatypes) = unset
    call MPI_Type_get_contents(t, most_integers, most_addresses, most_datatypes, integers, addresses, datatypes, ierror)
    call c_f_pointer(first, flat, [most_integers + most_addresses + most_datatypes])
    flat(:most_integers) = integers
    flat(most_integers + 1:most_integers + most_addresses) = addresses
    flat(most_integers + most_addresses + 1:) = RAW(datatypes)
  end subroutine

  ! Without its trailing blanks, into the n(2) bytes at first.
  subroutine give(text)
    character(*), intent(in) :: text
    character(kind=c_char), pointer :: bytes(:)
    integer :: k
    call c_f_pointer(first, bytes, [n(2)])
    bytes = c_null_char
    do k = 1, min(len_trim(text), size(bytes) - 1)
      bytes(k) = text(k:k)
    end do
  end subroutine

  subroutine type_name()
    character(MPI_MAX_OBJECT_NAME) :: text
    text = repeat('?', len(text))
    call MPI_Type_get_name(t, text, i(1), ierror)
    call give(text)
    n(1) = i(1)
  end subroutine

  subroutine view()
    character(MPI_MAX_DATAREP_STRING) :: text
    integer(MPI_OFFSET_KIND) :: disp
    text = repeat('?', len(text))
    disp = unset
    call MPI_File_get_view(fh, disp, t, u, text, ierror)
    call give(text)
    n(1) = disp
    n(2) = RAW(t)
    n(3) = RAW(u)
  end subroutine

  subroutine attribute()
    integer, parameter :: predefined(5) = [MPI_WIN_BASE, MPI_WIN_SIZE, MPI_WIN_DISP_UNIT, MPI_WIN_CREATE_FLAVOR, &
                                           MPI_WIN_MODEL]
    if (n(3) > 0) key = predefined(n(3))
    if (operation == op_type_get) then
      call MPI_Type_get_attr(t, key, a(1), flag, ierror)
    else
      call MPI_Win_get_attr(win, key, a(1), flag, ierror)
    end if
    n(1) = a(1)
    n(2) = merge(1, 0, flag)
  end subroutine

  ! Every buffer is a scalar integer, as MPI_BOTTOM is, so that mpif.h sees one kind of argument.
  subroutine exchange()
    integer, pointer :: source, destination
    RAW(t) = int(n(2))
    RAW(u) = int(n(4))
    i = int([n(5), n(6), n(7), n(3)])
    call c_f_pointer(first, source)
    call c_f_pointer(second, destination)
    if (c_associated(first) .and. c_associated(second)) then
      call MPI_Sendrecv(source, int(n(1)), t, i(1), i(3), destination, i(4), u, i(2), i(3), MPI_COMM_WORLD, status, &
                        ierror)
    else if (c_associated(first)) then
      call MPI_Sendrecv(source, int(n(1)), t, i(1), i(3), MPI_BOTTOM, i(4), u, i(2), i(3), MPI_COMM_WORLD, status, &
                        ierror)
    else if (c_associated(second)) then
      call MPI_Sendrecv(MPI_BOTTOM, int(n(1)), t, i(1), i(3), destination, i(4), u, i(2), i(3), MPI_COMM_WORLD, &
                        status, ierror)
    else
      call MPI_Sendrecv(MPI_BOTTOM, int(n(1)), t, i(1), i(3), MPI_BOTTOM, i(4), u, i(2), i(3), MPI_COMM_WORLD, &
                        status, ierror)
    end if
    status_ints(:size(transfer(status, status_ints))) = transfer(status, status_ints)
  end subroutine

  ! Says at first whether the library wrote into the variable behind MPI_STATUS_IGNORE.
  subroutine ignoring()
    integer(c_int), pointer :: written
    integer :: sent, received
    call c_f_pointer(first, written)
    sent = 0
    status = MPI_STATUS_IGNORE
    call MPI_Sendrecv(sent, 1, MPI_INTEGER, int(n(1)), int(n(3)), received, 1, MPI_INTEGER, int(n(2)), int(n(3)), &
                      MPI_COMM_WORLD, MPI_STATUS_IGNORE, ierror)
    written = merge(1, 0, any(transfer(status, status_ints) /= transfer(MPI_STATUS_IGNORE, status_ints)))
  end subroutine

end function
