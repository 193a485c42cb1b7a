#pragma once

#include <algorithm>
#include <cmath>

namespace sweeper::solver {

// A non-negative number with a double's precision and room for 2^4,000,000 layouts. It is zero
// only where exact arithmetic gives zero.
class Scaled {
public:
    constexpr Scaled() = default;
    // For zero, or a finite value of at least 2^-480.
    constexpr explicit Scaled(double value) : Scaled(value, 0) {
        if (mantissa_ >= radix) *this = Scaled(mantissa_, exponent_);
    }

    constexpr bool is_zero() const { return mantissa_ == 0; }

    // Rounds to zero or infinity outside a double's range.
    double to_double() const {
        if (exponent_ == 0) return mantissa_;
        return std::ldexp(mantissa_, std::clamp(exponent_, -4, 4) * radix_bits);
    }

    // Within 0.01, and the same on every platform, which std::log2 is not. Not for zero.
    double rough_log2() const {
        int bits = 0;
        const double excess = 2 * std::frexp(mantissa_, &bits) - 1;
        return exponent_ * radix_bits + bits - 1 + excess + 0.346 * excess * (1 - excess);
    }

    friend constexpr Scaled operator*(Scaled a, Scaled b) {
        return {a.mantissa_ * b.mantissa_, a.exponent_ + b.exponent_};
    }
    friend constexpr Scaled operator/(Scaled a, Scaled b) {
        return {a.mantissa_ / b.mantissa_, a.exponent_ - b.exponent_};
    }
    friend constexpr Scaled operator+(Scaled a, Scaled b) {
        if (a.exponent_ == b.exponent_) return {a.mantissa_ + b.mantissa_, a.exponent_};
        if (a.exponent_ < b.exponent_) std::swap(a, b);
        if (a.exponent_ - b.exponent_ > 1) return a;
        return {a.mantissa_ + b.mantissa_ / radix, a.exponent_};
    }
    friend constexpr bool operator<(Scaled a, Scaled b) {
        return a.exponent_ != b.exponent_ ? a.exponent_ < b.exponent_ : a.mantissa_ < b.mantissa_;
    }
    constexpr Scaled& operator+=(Scaled other) { return *this = *this + other; }
    constexpr Scaled& operator*=(Scaled other) { return *this = *this * other; }

private:
    // So coarse a radix makes rescaling rare, and the product of two mantissas still fits.
    static constexpr int radix_bits = 480;
    static constexpr double radix = 0x1p480;
    static constexpr int zero_exponent = -(1 << 28);

    constexpr Scaled(double mantissa, int exponent) : mantissa_(mantissa), exponent_(exponent) {
        if (mantissa >= radix) {
            mantissa_ /= radix;
            ++exponent_;
        } else if (mantissa < 1) {
            mantissa_ *= radix;
            exponent_ = mantissa == 0 ? zero_exponent : exponent - 1;
        }
    }

    double mantissa_ = 0;  // zero, or in [1, radix)
    int exponent_ = zero_exponent;
};

// The share of `part` in `part + rest`. It is 0 or 1 only when one of them is exactly zero, so a
// probability also tells whether a cell is certain.
inline double share(double part, double rest) {
    if (part == 0 || rest == 0) return part == 0 ? 0 : 1;
    return std::clamp(part / (part + rest), 0x1p-1000, 1 - 0x1p-53);
}

inline double share(Scaled part, Scaled rest) {
    if (part.is_zero() || rest.is_zero()) return part.is_zero() ? 0 : 1;
    return std::clamp((part / (part + rest)).to_double(), 0x1p-1000, 1 - 0x1p-53);
}

}  // namespace sweeper::solver
