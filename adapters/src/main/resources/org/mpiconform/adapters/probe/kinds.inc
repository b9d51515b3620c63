! The n-th integer, logical and real kind, or the last if there are fewer. A derived type of one character and a value
! is longer than the value by its alignment.
integer, parameter :: ik = integer_kinds(min(n, size(integer_kinds)))
integer, parameter :: lk = logical_kinds(min(n, size(logical_kinds)))
integer, parameter :: rk = real_kinds(min(n, size(real_kinds)))
type plain_i; character :: c; integer(ik) :: x; end type
type plain_l; character :: c; logical(lk) :: x; end type
type plain_r; character :: c; real(rk) :: x; end type
type sequence_i; sequence; character :: c; integer(ik) :: x; end type
type sequence_l; sequence; character :: c; logical(lk) :: x; end type
type sequence_r; sequence; character :: c; real(rk) :: x; end type
type(plain_i) :: i
type(plain_l) :: l
type(plain_r) :: r
type(sequence_i) :: si
type(sequence_l) :: sl
type(sequence_r) :: sr
! Only the blank common block may have another size in each subroutine. In it, each character follows an aligned value.
integer(ik), target :: i_before, i_after
logical(lk), target :: l_before, l_after
real(rk), target :: r_before, r_after
character, target :: i_gap, l_gap, r_gap
common i_before, i_gap, i_after, l_before, l_gap, l_after, r_before, r_gap, r_after
integer :: a(2)

a = ([storage_size(i), storage_size(si)] - storage_size(i%x)) / 8
print line, 'kind SIGNED', storage_size(i%x) / 8, a(1), other(a(1), a(2), c_loc(i_gap), c_loc(i_after)), 0, 0, range(i%x)
a = ([storage_size(l), storage_size(sl)] - storage_size(l%x)) / 8
print line, 'kind LOGICAL', storage_size(l%x) / 8, a(1), other(a(1), a(2), c_loc(l_gap), c_loc(l_after)), 0, 0, 0
a = ([storage_size(r), storage_size(sr)] - storage_size(r%x)) / 8
print line, 'kind REAL', storage_size(r%x) / 8, a(1), other(a(1), a(2), c_loc(r_gap), c_loc(r_after)), &
  digits(r%x), precision(r%x), range(r%x)
