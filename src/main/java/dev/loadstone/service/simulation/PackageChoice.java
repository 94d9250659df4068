package dev.loadstone.service.simulation;

import java.util.List;
import java.util.Map;

/** Which rows to simulate. Packages count from 1; {@link #ANY} takes the first that has a row for the filter. */
public sealed interface PackageChoice {
    int ANY = 0;

    int number();

    record NextLoad(int number) implements PackageChoice {}

    /** Without a number or a filter, a red request gives the package that failed. */
    record OfRequest(long request, int number) implements PackageChoice {}

    /** A staged file alone, in packages of the DTP's size and without its semantic key. */
    record OfFile(long file, int number) implements PackageChoice {}

    /** What loading the error stack would read. */
    record OfErrorStack(int number) implements PackageChoice {}

    record Typed(List<Map<String, String>> rows) implements PackageChoice {
        @Override
        public int number() {
            return 1;
        }
    }
}
