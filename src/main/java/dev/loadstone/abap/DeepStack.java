package dev.loadstone.abap;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** Runs the compiler on a thread whose stack holds the deepest tree that the parser lets through. */
final class DeepStack {
    private static final long STACK_BYTES = 64 << 20;

    private DeepStack() {}

    static <T> T call(Supplier<T> work) {
        try {
            return CompletableFuture.supplyAsync(
                            work, Thread.ofPlatform().name("abap-compiler").stackSize(STACK_BYTES)::start)
                    .join();
        } catch (CompletionException failed) {
            throw failed.getCause() instanceof RuntimeException cause ? cause : failed;
        }
    }
}
