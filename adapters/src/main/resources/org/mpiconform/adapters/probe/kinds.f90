! Prints how the Fortran compiler lays out its intrinsic types. It does not use MPI.
!
!   kind FAMILY size alignment alignment-in-a-sequence-type digits precision range
!   default NAME FAMILY size digits
!
! A kind must be a constant, so kinds.inc is included once for each of the first six kinds of every family.
program kinds
  use, intrinsic :: iso_fortran_env, only: integer_kinds, logical_kinds, real_kinds
  implicit none
  character(*), parameter :: line = '(a, 6(1x, i0))'

  print line, 'default INTEGER SIGNED', storage_size(0) / 8, 0
  print line, 'default LOGICAL LOGICAL', storage_size(.true.) / 8, 0
  print line, 'default REAL REAL', storage_size(1.0) / 8, digits(1.0)
  print line, 'default DOUBLE_PRECISION REAL', storage_size(1d0) / 8, digits(1d0)
  print line, 'default COMPLEX COMPLEX', storage_size((1.0, 1.0)) / 8, digits(1.0)
  print line, 'default DOUBLE_COMPLEX COMPLEX', storage_size((1d0, 1d0)) / 8, digits(1d0)
  print line, 'default CHARACTER CHARACTER', storage_size('a') / 8, 0
  block
    integer, parameter :: n = 1
    include 'kinds.inc'
  end block
  block
    integer, parameter :: n = 2
    include 'kinds.inc'
  end block
  block
    integer, parameter :: n = 3
    include 'kinds.inc'
  end block
  block
    integer, parameter :: n = 4
    include 'kinds.inc'
  end block
  block
    integer, parameter :: n = 5
    include 'kinds.inc'
  end block
  block
    integer, parameter :: n = 6
    include 'kinds.inc'
  end block
end program
