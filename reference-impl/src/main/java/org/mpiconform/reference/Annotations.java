package org.mpiconform.reference;

/** The name (§7.8) and the attributes (§7.7) that one rank has given one datatype. */
final class Annotations {
    private final Attributes<Datatype> attributes = new Attributes<>();
    private String name;

    Annotations(String name) {
        this.name = name;
    }

    String name() {
        return name;
    }

    void setName(String newName) {
        name = stored(newName);
    }

    /** What an object keeps of a name. */
    static String stored(String newName) {
        int length = Math.min(newName.length(), Mpi.MAX_OBJECT_NAME - 1);
        while (length > 0 && newName.charAt(length - 1) == ' ') {
            length--;
        }
        return newName.substring(0, length);
    }

    Attributes<Datatype> attributes() {
        return attributes;
    }
}
