package dev.loadstone.app.api.http;

import dev.loadstone.platform.security.ApiSignIn;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.core.context.SecurityContextImpl;
import org.springframework.web.filter.OncePerRequestFilter;

/** Makes the caller the current user for this one request. */
final class SignInFilter extends OncePerRequestFilter {
    private final ApiSignIn signIn;
    private final ProblemWriter problems;

    SignInFilter(ApiSignIn signIn, ProblemWriter problems) {
        this.signIn = signIn;
        this.problems = problems;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        try {
            signIn.identify(request).ifPresent(user -> SecurityContextHolder.setContext(new SecurityContextImpl(user)));
        } catch (RuntimeException failure) {
            problems.write(response, ProblemReplies.of(failure));
            return;
        }
        chain.doFilter(request, response);
    }
}
