/* Usage: slab FILE. Each rank writes and reads two columns of a dataset, with parallel HDF5. */
#include <hdf5.h>
#include <mpi.h>

int main(int argc, char **argv) {
    int rank, size, data[12] = {0};
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    hsize_t all[] = {6, 2 * (hsize_t)size}, own[] = {6, 2}, start[] = {0, 2 * (hsize_t)rank};
    hid_t access = H5Pcreate(H5P_FILE_ACCESS), transfer = H5Pcreate(H5P_DATASET_XFER);
    H5Pset_fapl_mpio(access, MPI_COMM_WORLD, MPI_INFO_NULL);
    H5Pset_dxpl_mpio(transfer, H5FD_MPIO_COLLECTIVE);
    hid_t file = H5Fcreate(argv[1], H5F_ACC_TRUNC, H5P_DEFAULT, access);
    hid_t space = H5Screate_simple(2, all, NULL), memory = H5Screate_simple(2, own, NULL);
    hid_t set = H5Dcreate2(file, "slab", H5T_NATIVE_INT, space, H5P_DEFAULT, H5P_DEFAULT, H5P_DEFAULT);
    H5Sselect_hyperslab(space, H5S_SELECT_SET, start, NULL, own, NULL);
    H5Dwrite(set, H5T_NATIVE_INT, memory, space, transfer, data);
    H5Dread(set, H5T_NATIVE_INT, memory, space, transfer, data);
    H5Dclose(set);
    H5Fclose(file);
    return MPI_Finalize();
}
