package org.mpiconform.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.reference.Fixtures.assertRaises;
import static org.mpiconform.reference.Predefined.CHAR;
import static org.mpiconform.reference.Predefined.INT;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(20)
class HandleTest {
    @Test
    void contentsOutliveAFreedArgumentAndLeaveSpareRoomAlone() {
        Datatype inner = Types.contiguous(2, INT);
        Datatype outer = Types.struct(new int[] {3, 4}, new long[] {0, 40}, inner, CHAR);
        inner.free();
        int[] integers = {9, 9, 9, 9};
        long[] addresses = new long[2];
        Datatype[] types = new Datatype[2];
        outer.contents(integers, addresses, types);
        assertThat(integers).containsExactly(2, 3, 4, 9);
        assertThat(addresses).containsExactly(0, 40);
        assertThat(types[0].size()).isEqualTo(8);
        assertThat(types[1]).isSameAs(CHAR);
        types[0].free();
        assertRaises(ErrorClass.ERR_TYPE, inner::size);
        assertRaises(ErrorClass.ERR_ARG, () -> outer.contents(new int[2], addresses, types));
        assertRaises(ErrorClass.ERR_TYPE, () -> INT.contents(integers, addresses, types));
    }

    @Test
    void largeCountsAreDecodedOnlyByTheLargeForm() {
        Datatype type = LargeTypes.subarray(new long[] {9}, new long[] {3}, new long[] {2}, Order.C, INT);
        int[] integers = new int[2];
        long[] counts = new long[3];
        type.contentsLarge(integers, new long[0], counts, new Datatype[1]);
        assertThat(integers).containsExactly(1, Mpi.ORDER_C);
        assertThat(counts).containsExactly(9, 3, 2);
        assertRaises(ErrorClass.ERR_TYPE, type::envelope);
        assertThat(type.dup().envelope().combiner()).isEqualTo(Combiner.DUP);
        assertThat(LargeTypes.resized(INT, 0, 8).envelopeLarge()).isEqualTo(new Envelope(Combiner.RESIZED, 0, 0, 2, 1));
    }

    @Test
    void dupInheritsCommitmentAndCopiedAttributesButNotTheName() {
        Keyval<Integer> counted = Keyval.create((type, key, value) -> Optional.of(value + 1), Keyval.nullDelete());
        Keyval<Integer> dropped = Keyval.create(Keyval.nullCopy(), Keyval.nullDelete());
        Datatype original = Types.contiguous(2, INT);
        assertThat(original.dup().isCommitted()).isFalse();
        original.setName("two");
        original.setAttribute(counted, 1);
        original.setAttribute(dropped, 1);
        Datatype copy = original.commit().dup();
        assertThat(copy.isCommitted()).isTrue();
        assertThat(copy.name()).isEmpty();
        assertThat(copy.attribute(counted)).contains(2);
        assertThat(copy.attribute(dropped)).isEmpty();
    }

    @Test
    void aFreedKeyLastsAsLongAsItsAttributes() {
        List<String> deleted = new ArrayList<>();
        Keyval<String> key = Keyval.create(Keyval.dupCopy(), (type, self, value) -> deleted.add(value));
        Datatype type = INT.dup();
        type.setAttribute(key, "first");
        type.setAttribute(key, "second");
        key.free();
        type.free();
        assertThat(deleted).containsExactly("first", "second");
        assertRaises(ErrorClass.ERR_KEYVAL, () -> INT.attribute(key));
    }

    @Test
    void namesAreTruncatedAndLoseOnlyTrailingSpaces() {
        Datatype type = INT.dup();
        type.setName(" a ");
        assertThat(type.name()).isEqualTo(" a");
        type.setName("x".repeat(500));
        assertThat(type.name()).hasSize(Mpi.MAX_OBJECT_NAME - 1);
    }

    @Test
    void eachRankNamesPredefinedTypesForItself() {
        World.run(2, comm -> {
            if (comm.rank() == 0) {
                INT.setName("mine");
            }
            comm.barrier();
            assertThat(INT.name()).isEqualTo(comm.rank() == 0 ? "mine" : "MPI_INT");
        });
    }
}
