#pragma once

#include <string>

#include "model/value.hpp"

// Figures as people read them: three significant digits, natural units, the same in every locale.
namespace warpglass {

std::string format_count(Count count);             ///< `16,777,216`
std::string format_number(double number);          ///< `3.57`, `0.00123`, `1,230`
std::string format_amount(double count);           ///< `950`, `16.8 M`, `1.23 G`
std::string format_seconds(double seconds);        ///< `2.90 ms`, `6.50 µs`
std::string format_bytes(double bytes);            ///< `201 MB`, in powers of 1000
std::string format_rate(double bytes_per_second);  ///< `12.6 GB/s`
std::string format_ratio(double ratio);            ///< `1.08×`, `8.3×`, `120×`
std::string format_percent(double fraction);       ///< `93.5%`, `100%`

}  // namespace warpglass
