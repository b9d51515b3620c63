package org.mpiconform.cases;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.mpiconform.cases.catalogue.CoveringArray;

/** The cases whose ids match one of some globs, in which {@code *} stands for any text and {@code ?} for one character. */
public record Selection(List<String> globs) {
    /** With no globs, all cases. A glob that matches nothing is a mistake, since it would quietly test less. */
    public List<Case> of(List<Case> cases) {
        if (globs.isEmpty()) {
            return cases;
        }
        for (String glob : globs) {
            if (cases.stream().noneMatch(each -> matches(glob, each.id()))) {
                String near =
                        Spelling.suggestion(glob, cases.stream().map(Case::id).toList());
                throw new BadInput("--select " + glob + " matches no case"
                        + (near.isEmpty() ? "; 'mpi-conform list cases' shows the ids" : near));
            }
        }
        return cases.stream()
                .filter(each -> globs.stream().anyMatch(glob -> matches(glob, each.id())))
                .toList();
    }

    /** The same from the cases of a default run. Any other case of the catalogue can be named by its whole id. */
    public List<Case> ofDefault(List<Case> catalogue) {
        Set<Case> usual = Collections.newSetFromMap(new IdentityHashMap<>());
        usual.addAll(CoveringArray.of(catalogue));
        List<Case> cases = of(catalogue).stream()
                .filter(each -> usual.contains(each) || globs.contains(each.id()))
                .toList();
        for (String glob : globs) {
            if (cases.stream().noneMatch(each -> matches(glob, each.id()))) {
                throw new BadInput("--select " + glob + " matches only cases that need --thorough");
            }
        }
        return cases;
    }

    /** The cases with a source that contains a text, in which a number counts only as a whole. A blank text means all. */
    public static List<Case> fromSource(String text, List<Case> cases) {
        Pattern wanted = Pattern.compile(
                "(?<!\\d)" + Pattern.quote(text.strip().replaceFirst("^#", "")) + "(?!\\d)", Pattern.CASE_INSENSITIVE);
        List<Case> found = text.isBlank()
                ? cases
                : cases.stream()
                        .filter(each -> each.sources().stream()
                                .anyMatch(source -> wanted.matcher(source).find()))
                        .toList();
        if (found.isEmpty()) {
            throw new BadInput("--source " + text + " matches no case");
        }
        return found;
    }

    /** Returns to the last star only, so that no glob takes exponential time, as it could as a regular expression. */
    public static boolean matches(String glob, String id) {
        int g = 0;
        int star = -1;
        int resume = 0;
        int i = 0;
        while (i < id.length()) {
            if (g < glob.length() && glob.charAt(g) == '*') {
                star = g++;
                resume = i;
            } else if (g < glob.length() && (glob.charAt(g) == '?' || glob.charAt(g) == id.charAt(i))) {
                g++;
                i++;
            } else if (star >= 0) {
                g = star + 1;
                i = ++resume;
            } else {
                return false;
            }
        }
        return glob.substring(g).chars().allMatch(c -> c == '*');
    }
}
