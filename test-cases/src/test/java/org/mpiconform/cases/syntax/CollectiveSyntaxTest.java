package org.mpiconform.cases.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mpiconform.cases.Texts.parseBody;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mpiconform.cases.BadInput;

class CollectiveSyntaxTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            MPI_Iallgather(MPI_IN_PLACE, 1, MPI_INT, MPI_COMM_WORLD) | iallgather(IN_PLACE, 1, INT)
            scatterv_init_c([1], [0], INT, in_place, 0)              | scatterv_init_c([1], [0], INT, IN_PLACE, 0)
            alltoallw(IN_PLACE, {1}, {0}, {INT})                     | alltoallw(IN_PLACE, [1], [0], [INT])
            bcast(1, INT, 0, comm_split(0, 0))                       | bcast(1, INT, 0, comm_split(0, 0))
            MPI_Allreduce(MPI_IN_PLACE, 1, MPI_INT, MPI_SUM)         | allreduce(IN_PLACE, 1, INT, SUM)
            scan(1, INT, MPI_MAX, MPI_COMM_WORLD)                    | scan(1, INT, MAX)
            win_create(8, 1, comm_split(0, 0))                       | win_create(8, 1, 0, comm_split(0, 0))
            win_create(8, 1, MPI_COMM_WORLD)                         | win_create(8, 1)
            """)
    void isReadAsPeopleWriteIt(String typed, String printed) {
        assertThat(parseBody(typed).statements().get(0).code()).isEqualTo(printed);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bcast(IN_PLACE, 1, INT, 0)           | bcast cannot be made in place
            scatter(IN_PLACE, 1, INT, 0)         | IN_PLACE stands for recvcount, recvtype
            allreduce(1, IN_PLACE, INT, SUM)     | IN_PLACE comes first
            igather(4294967296, INT, 1, INT, 0)  | use igather_c
            gather(1, INT, 1, INT)               | expected gather(sendcount, sendtype, recvcount, recvtype, root, [comm])
            """)
    void aMistakeIsNamed(String typed, String message) {
        assertThatThrownBy(() -> parseBody(typed)).isInstanceOf(BadInput.class).hasMessageContaining(message);
    }
}
