#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <numeric>
#include <span>

// Arithmetic on rows of a network's units, several at a time. Each unit sees the same operations in
// the same order however many there are to a pack, so every processor gives the same bits.
namespace sweeper::solver {

#if defined(__AVX512F__)
using Pack = float __attribute__((vector_size(64)));
#elif defined(__GNUC__)
using Pack = float __attribute__((vector_size(16)));
#else
using Pack = float;
#endif

constexpr std::size_t pack_size = sizeof(Pack) / sizeof(float);

template <std::size_t Size>
using Units = std::array<float, Size>;

inline Pack pack_at(const float* units) {
    Pack pack;
    std::memcpy(&pack, units, sizeof pack);
    return pack;
}

// Sets out[i] to operation(in[i]...) for `Size` units.
template <std::size_t Size, class Operation, class... In>
inline void combine(float* out, Operation operation, const In*... in) {
    static_assert(Size % pack_size == 0);
    for (std::size_t at = 0; at < Size; at += pack_size) {
        const Pack pack = operation(pack_at(in + at)...);
        std::memcpy(out + at, &pack, sizeof pack);
    }
}

template <std::size_t Size>
inline void add_to(Units<Size>& sum, const float* more, float factor = 1) {
    combine<Size>(
        sum.data(), [=](Pack a, Pack b) { return a + b * factor; }, sum.data(), more);
}

template <std::size_t Size>
inline float dot(const Units<Size>& units, const Units<Size>& weights) {
    Units<16> terms{};
    for (std::size_t at = 0; at < Size; at += terms.size()) {
        combine<16>(
            terms.data(), [](Pack sum, Pack unit, Pack weight) { return sum + unit * weight; },
            terms.data(), &units[at], &weights[at]);
    }
    return std::accumulate(terms.begin(), terms.end(), 0.0F);
}

// Close to e^x; std::exp differs between platforms.
inline float rough_exp(float x) {
    double power = 1 + std::clamp<double>(x, -60, 0.5) / 256;
    for (int i = 0; i < 8; ++i) power *= power;
    return static_cast<float>(power);
}

inline constexpr auto larger = [](Pack a, Pack b) { return a > b ? a : b; };

template <std::size_t Inputs, std::size_t Outputs>
struct Layer {
    template <class Finish>
    void run(const float* inputs, float* outputs, Finish finish) const {
        std::array<Pack, Outputs / pack_size> sums;
        for (std::size_t at = 0; at < sums.size(); ++at)
            sums[at] = pack_at(&biases[at * pack_size]);
        for (std::size_t in = 0; in < Inputs; in += 2) {
            for (std::size_t at = 0; at < sums.size(); ++at) {
                sums[at] += pack_at(&rows[in][at * pack_size]) * inputs[in] +
                            pack_at(&rows[in + 1][at * pack_size]) * inputs[in + 1];
            }
        }
        for (std::size_t at = 0; at < sums.size(); ++at) {
            const Pack pack = finish(sums[at]);
            std::memcpy(outputs + at * pack_size, &pack, sizeof pack);
        }
    }

    // Nothing below zero comes out.
    void rectify(const float* inputs, float* outputs) const {
        run(inputs, outputs, [](Pack sum) { return larger(sum, Pack{}); });
    }

    std::array<Units<Outputs>, Inputs> rows;
    Units<Outputs> biases;
};

// A network is its weights, layer after layer with nothing between them.
template <class Network>
using WeightsOf = Units<sizeof(Network) / sizeof(float)>;

constexpr float weight_unit = 0x1p-12F;  // of the stored weights

// Any that are missing are zero, so that a network of a new shape builds before it has been fitted.
template <class Network>
Network from_whole_weights(std::span<const int> whole) {
    WeightsOf<Network> weights{};
    for (std::size_t at = 0; at < std::min(weights.size(), whole.size()); ++at)
        weights[at] = static_cast<float>(whole[at]) * weight_unit;
    return std::bit_cast<Network>(weights);
}

}  // namespace sweeper::solver
