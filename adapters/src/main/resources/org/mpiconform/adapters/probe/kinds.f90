! Prints how the Fortran compiler lays out its intrinsic types. It does not use MPI.
!
!   kind FAMILY size alignment alignment-in-another-structure digits precision range
!   default NAME FAMILY size digits
!
! A kind must be a constant, so kinds.inc is included once for each of the first six kinds of every family.
program kinds
  use, intrinsic :: iso_fortran_env, only: integer_kinds, logical_kinds, real_kinds
  use, intrinsic :: iso_c_binding, only: c_intptr_t, c_loc, c_ptr
  implicit none
  character(*), parameter :: line = '(a, 6(1x, i0))'

  print line, 'default INTEGER SIGNED', storage_size(0) / 8, 0
  print line, 'default LOGICAL LOGICAL', storage_size(.true.) / 8, 0
  print line, 'default REAL REAL', storage_size(1.0) / 8, digits(1.0)
  print line, 'default DOUBLE_PRECISION REAL', storage_size(1d0) / 8, digits(1d0)
  print line, 'default COMPLEX COMPLEX', storage_size((1.0, 1.0)) / 8, digits(1.0)
  print line, 'default DOUBLE_COMPLEX COMPLEX', storage_size((1d0, 1d0)) / 8, digits(1d0)
  print line, 'default CHARACTER CHARACTER', storage_size('a') / 8, 0
  call kinds_1
  call kinds_2
  call kinds_3
  call kinds_4
  call kinds_5
  call kinds_6
contains
  subroutine kinds_1
    integer, parameter :: n = 1
    include 'kinds.inc'
  end subroutine
  subroutine kinds_2
    integer, parameter :: n = 2
    include 'kinds.inc'
  end subroutine
  subroutine kinds_3
    integer, parameter :: n = 3
    include 'kinds.inc'
  end subroutine
  subroutine kinds_4
    integer, parameter :: n = 4
    include 'kinds.inc'
  end subroutine
  subroutine kinds_5
    integer, parameter :: n = 5
    include 'kinds.inc'
  end subroutine
  subroutine kinds_6
    integer, parameter :: n = 6
    include 'kinds.inc'
  end subroutine

  ! The alignment in a sequence type or in a common block, whichever differs from the plain one.
  integer function other(plain, in_sequence, character_in_common, value_in_common)
    integer :: plain, in_sequence
    type(c_ptr) :: character_in_common, value_in_common
    other = int(transfer(value_in_common, 0_c_intptr_t) - transfer(character_in_common, 0_c_intptr_t))
    if (in_sequence /= plain) other = in_sequence
  end function
end program
