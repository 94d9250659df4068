package dev.loadstone.platform.security;

import com.vaadin.flow.spring.security.VaadinSecurityConfigurer;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.security.authentication.ProviderManager;
import org.springframework.security.config.annotation.method.configuration.EnableMethodSecurity;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.core.AuthenticationException;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.csrf.CsrfFilter;

/** Turns on the role checks of services, and guards the screens. The API has a chain of its own, ahead of this one. */
@Configuration(proxyBeanMethods = false)
@EnableMethodSecurity
class SecurityConfiguration {
    private static final String LOGIN = "/login";

    @Bean
    SecurityFilterChain screenSecurity(HttpSecurity http, PasswordSignIn signIn, AccountRepository accounts)
            throws Exception {
        return http.authenticationManager(new ProviderManager(signIn))
                .addFilterBefore(new StaleSessionFilter(accounts), CsrfFilter.class)
                .authorizeHttpRequests(
                        requests -> requests.requestMatchers("/assets/**").permitAll())
                .formLogin(form -> form.loginPage(LOGIN).failureHandler(SecurityConfiguration::backToLogin))
                .with(
                        VaadinSecurityConfigurer.vaadin(),
                        vaadin -> vaadin.loginView(LOGIN, LOGIN)
                                // An unknown address gets our own page, after the sign-in.
                                .anyRequest(request -> request.authenticated()))
                .build();
    }

    private static void backToLogin(
            HttpServletRequest request, HttpServletResponse response, AuthenticationException failure)
            throws IOException {
        String reason = failure instanceof TooManyAttempts ? "?error&throttled" : "?error";
        response.sendRedirect(request.getContextPath() + LOGIN + reason);
    }
}
