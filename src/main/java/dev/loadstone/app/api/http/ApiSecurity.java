package dev.loadstone.app.api.http;

import dev.loadstone.platform.security.ApiSignIn;
import jakarta.servlet.DispatcherType;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.security.autoconfigure.web.servlet.SecurityFilterProperties;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpStatus;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.http.SessionCreationPolicy;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.authentication.AnonymousAuthenticationFilter;
import org.springframework.security.web.firewall.RequestRejectedHandler;
import tools.jackson.databind.ObjectMapper;

/** Guards all that is not a screen. Only health is public. */
@Configuration(proxyBeanMethods = false)
class ApiSecurity {
    /** Vaadin protects its own requests, but exempts the sign-in form. */
    @Bean
    FilterRegistrationBean<CrossSiteFilter> signInFormGuard(ObjectMapper json) {
        FilterRegistrationBean<CrossSiteFilter> registration =
                new FilterRegistrationBean<>(new CrossSiteFilter(new ProblemWriter(json)));
        registration.addUrlPatterns("/login");
        registration.setOrder(SecurityFilterProperties.DEFAULT_FILTER_ORDER - 1);
        return registration;
    }

    /** Spring Security turns away odd paths before any chain is chosen. */
    @Bean
    RequestRejectedHandler oddPathRefusal(ObjectMapper json) {
        return (request, response, rejection) -> new ProblemWriter(json)
                .write(response, ProblemReplies.reply(HttpStatus.BAD_REQUEST, UnreadableRequests.DETAIL));
    }

    @Bean
    @Order(1)
    SecurityFilterChain apiSecurityChain(
            HttpSecurity http, ApiSignIn signIn, ObjectMapper json, @Value("${vaadin.exclude-urls}") String[] paths)
            throws Exception {
        ProblemWriter problems = new ProblemWriter(json);
        return http.securityMatcher(paths)
                .sessionManagement(sessions -> sessions.sessionCreationPolicy(SessionCreationPolicy.STATELESS))
                // Scripts cannot send CSRF tokens; the cross-site filter does that job here.
                .csrf(AbstractHttpConfigurer::disable)
                .logout(AbstractHttpConfigurer::disable)
                .addFilterBefore(new CrossSiteFilter(problems), AnonymousAuthenticationFilter.class)
                .addFilterBefore(new SignInFilter(signIn, problems), AnonymousAuthenticationFilter.class)
                .addFilterAfter(new RawBodyFilter(problems), AnonymousAuthenticationFilter.class)
                .authorizeHttpRequests(requests -> requests
                        // These continue a request that was admitted already.
                        .dispatcherTypeMatchers(DispatcherType.ASYNC, DispatcherType.ERROR)
                        .permitAll()
                        .requestMatchers("/actuator/health")
                        .permitAll()
                        .anyRequest()
                        .authenticated())
                .exceptionHandling(
                        handling -> handling.authenticationEntryPoint((request, response, failure) -> problems.write(
                                response, ProblemReplies.signInNeeded("Sign in with HTTP Basic or a bearer token"))))
                .build();
    }
}
