package dev.loadstone.abap.runtime.host;

import java.time.Duration;

/**
 * What the routines may use on one package, or a snippet on its run.
 *
 * @param memoryBytes for the rows and texts that the routines hold, the package itself included
 */
public record Budget(Duration time, long memoryBytes) {
    public static final Budget SNIPPET = new Budget(Duration.ofSeconds(10), shareOfHeap(8));

    /** The workers together may fill half the heap. */
    public static Budget ofPackage(int workers) {
        return new Budget(Duration.ofMinutes(30), shareOfHeap(2 * workers));
    }

    private static long shareOfHeap(int parts) {
        return Runtime.getRuntime().maxMemory() / parts;
    }
}
