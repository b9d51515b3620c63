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

print line, 'kind SIGNED', storage_size(i%x) / 8, ([storage_size(i), storage_size(si)] - storage_size(i%x)) / 8, &
  0, 0, range(i%x)
print line, 'kind LOGICAL', storage_size(l%x) / 8, ([storage_size(l), storage_size(sl)] - storage_size(l%x)) / 8, &
  0, 0, 0
print line, 'kind REAL', storage_size(r%x) / 8, ([storage_size(r), storage_size(sr)] - storage_size(r%x)) / 8, &
  digits(r%x), precision(r%x), range(r%x)
