package org.mpiconform.runner.check;

import java.util.List;

/**
 * Where a program makes a call.
 *
 * @param place file and line, or else symbol and offset
 * @param frames the nearest callers and the first in the program itself, if the place lies in a library
 */
record Site(String place, String call, List<String> frames) {
    /** With the frame that its user knows. */
    String described() {
        return call + " at " + place + (frames.isEmpty() ? "" : " (from " + frames.get(frames.size() - 1) + ")");
    }
}
