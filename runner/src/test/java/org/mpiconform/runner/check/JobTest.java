package org.mpiconform.runner.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class JobTest {
    private static final long DIED = 0;

    /** One of two. */
    private static Rank rank(int number, long launched, long started, long ended) {
        String text = "mpi-conform-recording 1 %d 2 %d \"library\nlaunched %d\n".formatted(number, started, launched)
                + (ended == DIED ? "" : "end " + ended + "\n");
        return Rank.read(Path.of("rank"), text, new Stacks(List.of())).orElseThrow();
    }

    private static List<List<Rank>> members(List<Job> jobs) {
        return jobs.stream().map(job -> List.copyOf(job.ranks().values())).toList();
    }

    @Test
    void aRankOfTheNextJobDoesNotFillThePlaceOfOneThatWasNeverRecorded() {
        Rank lone = rank(0, 10, 20, DIED);
        Rank second = rank(1, 31, 40, 50);
        Rank first = rank(0, 30, 41, 50);

        List<Job> jobs = Job.of(List.of(first, second, lone));

        assertThat(members(jobs)).containsExactly(List.of(lone), List.of(first, second));
        assertThat(jobs).allMatch(Job::apart);
    }

    @Test
    void twoJobsThatEachLackTheOthersRankStayTwo() {
        assertThat(Job.of(List.of(rank(0, 10, 20, DIED), rank(1, 30, 40, DIED))))
                .hasSize(2);
    }

    @Test
    void theRanksOfAJobThatDiedStayTogether() {
        assertThat(Job.of(List.of(rank(0, 10, 20, DIED), rank(1, 11, 90, DIED))))
                .singleElement()
                .matches(Job::apart);
    }

    @Test
    void soDoThoseOfOneThatEndedThoughTheirClocksDiffer() {
        assertThat(Job.of(List.of(rank(0, 10, 20, 30), rank(1, 910, 920, 930))))
                .singleElement()
                .matches(Job::isWhole);
    }

    @Test
    void jobsThatStartTogetherAreNotApartEvenIfTheyDie() {
        List<Job> jobs = Job.of(
                List.of(rank(0, 10, 20, DIED), rank(0, 11, 21, DIED), rank(1, 12, 22, DIED), rank(1, 13, 23, DIED)));

        assertThat(jobs).isNotEmpty().noneMatch(Job::apart);
    }
}
