package org.mpiconform.runner.fuzz;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.mpiconform.model.Model;
import org.mpiconform.results.Finding;
import org.mpiconform.runner.triage.Causes;

/** The findings of a campaign so far. Another thread may read them. */
final class Confirmed {
    private final Model model;
    private final List<Finding> all = new CopyOnWriteArrayList<>();
    private List<Finding> causes = List.of();

    Confirmed(Model model) {
        this.model = model;
    }

    /** Returns whether it is news: the first of its id, and explained by no other. A later one takes its place if it always fails. */
    boolean add(Finding finding) {
        int earlier = all.stream().map(Finding::id).toList().indexOf(finding.id());
        if (earlier < 0) {
            all.add(finding);
        } else if (finding.confirmed() == Finding.Confirmation.YES) {
            all.set(earlier, finding);
        }
        causes = Causes.of(all, model);
        return earlier < 0 && causes.stream().anyMatch(cause -> cause.id().equals(finding.id()));
    }

    /** Also those that another explains. */
    List<Finding> all() {
        return List.copyOf(all);
    }

    int causes() {
        return causes.size();
    }
}
