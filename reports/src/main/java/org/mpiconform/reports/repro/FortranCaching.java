package org.mpiconform.reports.repro;

import java.util.HashSet;
import java.util.Set;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Value;

/** Keys and attributes in Fortran, and the windows that have them. */
final class FortranCaching {
    private static final String ADDRESS = FortranSource.ADDRESS;

    private final FortranSource f;

    /** The attributes that were last set in Fortran, as their holder and key. */
    private final Set<String> integerValued = new HashSet<>();

    FortranCaching(FortranSource f) {
        this.f = f;
    }

    void write() {
        switch (f.call()) {
            case TYPE_CREATE_KEYVAL, WIN_CREATE_KEYVAL -> {
                String callbacks = f.given("copy_fn") + ", " + f.given("delete_fn");
                if (!callbacks.matches("MPI_(TYPE|WIN)_\\w+, MPI_(TYPE|WIN)_\\w+")) {
                    throw f.subject.unwritable("its callbacks are in C, and its program would be in Fortran");
                }
                String keyval = f.keep(f.declare("integer", "keyval"));
                f.make(callbacks, keyval, "0_MPI_ADDRESS_KIND");
                f.expect("keyval", keyval, valid -> keyval + " /= MPI_KEYVAL_INVALID");
            }
            case TYPE_SET_ATTR, WIN_SET_ATTR -> set();
            case TYPE_GET_ATTR, WIN_GET_ATTR -> get();
            case TYPE_DELETE_ATTR, WIN_DELETE_ATTR -> f.make(attribute());
            case WIN_CREATE, WIN_ALLOCATE, WIN_ALLOCATE_SHARED, WIN_CREATE_DYNAMIC -> window();
            default -> throw f.lacks("Fortran");
        }
    }

    private String holder() {
        return f.call().usesWindow() ? "win" : "datatype";
    }

    private String attribute() {
        return f.given(holder()) + ", " + f.given("keyval");
    }

    private String forC() {
        f.callC();
        return (f.call().usesWindow() ? "1, " : "0, ") + f.pick(rank -> f.raw(f.text(f.argument(rank, holder()))))
                + ", " + f.given("keyval");
    }

    private String address(String parameter) {
        return f.pick(rank -> "int(" + f.text(f.argument(rank, parameter)) + ", MPI_ADDRESS_KIND)");
    }

    private void set() {
        if (f.step().binding().isFortran()) {
            integerValued.add(attribute());
            f.make(attribute(), address("value"));
        } else {
            integerValued.remove(attribute());
            f.line("call set_in_c(" + forC() + ", " + address("value") + ")");
        }
    }

    private void get() {
        String value = f.output(ADDRESS, "value");
        String found = f.declare("logical", "found");
        boolean predefined = f.argument(0, "keyval") instanceof Value.Sym;
        if (f.step().binding().isFortran() || predefined) {
            f.make(attribute(), value, found);
        } else {
            f.line(found + " = get_in_c(" + forC() + ", " + (integerValued.contains(attribute()) ? 1 : 0) + ", " + value
                    + ") /= 0");
        }
        if (f.given("keyval").equals("MPI_WIN_BASE")) {
            base(value, found);
        } else if (predefined) {
            f.line("if (.not. " + found + ") " + value + " = " + Source.UNSET);
            f.expect("value", value);
        } else {
            f.expect(
                    "value",
                    value,
                    each -> each instanceof Value.Sym
                            ? ".not. " + found
                            : "(" + found + f.and() + value + " == " + f.text(each) + ")");
        }
    }

    /** {@code MPI_BOTTOM} may be told as in C, by its address, or by the place of its variable. */
    private void base(String value, String found) {
        String base = f.given("win") + "_base";
        boolean dynamic =
                f.subject.step(((Value.Ref) f.argument(0, "win")).step()).call() == Call.WIN_CREATE_DYNAMIC;
        f.expect(
                "value",
                value,
                expected -> found
                        + f.and()
                        + (dynamic
                                ? "any(" + value + " == [integer(MPI_ADDRESS_KIND) :: 0, " + base
                                        + ", loc(MPI_BOTTOM)])"
                                : value + " == " + base));
    }

    private void window() {
        String win = f.own(f.keep(f.declare(f.handleType("Win"), "win")));
        String base = win + "_base";
        f.declaration(ADDRESS + " :: " + base);
        if (f.call() == Call.WIN_CREATE_DYNAMIC) {
            f.invoke("MPI_Get_address", "MPI_BOTTOM", base);
            f.make("MPI_INFO_NULL, MPI_COMM_WORLD", win);
            return;
        }
        String arguments = address("size") + ", " + f.given("disp_unit") + ", MPI_INFO_NULL, MPI_COMM_WORLD";
        if (f.call() == Call.WIN_CREATE) {
            String pages = f.declare("integer(int8), allocatable, dimension(:)", "pages");
            String start = pages + "(" + f.given("offset") + ")";
            f.line("allocate (" + pages + "(0:" + address("size") + " + " + f.given("offset") + "))");
            f.invoke("MPI_Get_address", start, base);
            f.make(start, arguments, win);
        } else if (f.isF08()) {
            String pointer = f.declare("type(c_ptr)", "allocated_at");
            f.make(arguments, pointer, win);
            f.line(base + " = transfer(" + pointer + ", " + base + ")");
        } else {
            f.make(arguments, base, win);
        }
    }
}
