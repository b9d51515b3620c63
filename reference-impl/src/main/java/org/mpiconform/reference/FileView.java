package org.mpiconform.reference;

/**
 * The arguments that set a rank's view of a file (MPI-5.0 §14.3).
 *
 * @param displacement where the view begins, in bytes from the start of the file
 * @param etype the unit of offsets and of access
 * @param filetype the pattern that is repeated from the displacement
 * @param datarep the name of the data representation
 */
public record FileView(long displacement, Datatype etype, Datatype filetype, String datarep) {
    static final FileView DEFAULT = new FileView(0, Predefined.BYTE, Predefined.BYTE, "native");

    /** The same view with handles of its own, so that freeing those of either does not affect the other. */
    FileView copy() {
        return new FileView(displacement, committedCopy(etype), committedCopy(filetype), datarep);
    }

    Representation representation() {
        return switch (datarep) {
            case "native", "internal" -> Representation.NATIVE;
            case "external32" -> Representation.EXTERNAL32;
            default ->
                throw new MpiException(
                        ErrorClass.ERR_UNSUPPORTED_DATAREP,
                        "unknown data representation \"" + datarep + "\"; use native, internal or external32");
        };
    }

    private static Datatype committedCopy(Datatype datatype) {
        return datatype.isPredefined() ? datatype : datatype.equivalent().commit();
    }
}
