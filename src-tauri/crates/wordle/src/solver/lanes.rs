//! Thirty-two bytes handled as one value: AVX2 where the processor has it, NEON on 64-bit ARM, and
//! plain arrays anywhere. The kernels are written once against this trait.

#![allow(unsafe_code)]

pub const WIDTH: usize = 32;

/// One byte for each of 32 guesses.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C, align(32))]
pub struct Row(pub [u8; WIDTH]);

/// A mask is 255 in the lanes where something holds and 0 in the others. Sums wrap, so taking a
/// mask away adds one.
pub trait Lanes: Copy {
    /// A 16-bit sum for each lane.
    type Sums: Copy;

    fn splat(byte: u8) -> Self;
    fn load(row: &Row) -> Self;
    /// Asks the processor to bring a row into its cache. It changes no result.
    #[inline(always)]
    fn prefetch(_: &Row) {}
    fn row(self) -> Row;
    fn equals(self, other: Self) -> Self;
    /// For bytes below 128.
    fn exceeds(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn and(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    /// The bits of `yes` where this value's are on, and those of `no` elsewhere.
    #[inline(always)]
    fn choose(self, yes: Self, no: Self) -> Self {
        no.xor(no.xor(yes).and(self))
    }
    /// A mask as one bit a lane.
    fn bits(self) -> u32;

    fn sums(start: u16) -> Self::Sums;
    /// Takes `amount` from the sums where this mask holds, stopping at zero.
    fn drain(self, sums: Self::Sums, amount: u16) -> Self::Sums;
    fn all_zero(sums: Self::Sums) -> bool;
    fn unpack(sums: Self::Sums) -> [u16; WIDTH];
}

/// Work that can be done with any kind of lanes. `run` must be `#[inline(always)]`, so that it is
/// compiled with the instructions of the function that calls it.
pub trait Kernel {
    type Output;
    fn run<V: Lanes>(self) -> Self::Output;
}

/// Runs a kernel with the best lanes that this processor has.
pub fn run<K: Kernel>(kernel: K) -> K::Output {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has just been found to have AVX2.
        return unsafe { avx2::run(kernel) };
    }
    #[cfg(target_arch = "aarch64")]
    return kernel.run::<neon::Neon>();
    #[cfg(not(target_arch = "aarch64"))]
    kernel.run::<Row>()
}

impl Row {
    pub fn has_bit(&self, bit: usize) -> bool {
        self.0[bit / 8] >> (bit % 8) & 1 == 1
    }

    pub fn set_bit(&mut self, bit: usize) {
        self.0[bit / 8] |= 1 << (bit % 8);
    }

    #[inline(always)]
    fn zip(self, other: Self, join: impl Fn(u8, u8) -> u8) -> Self {
        Self(std::array::from_fn(|lane| join(self.0[lane], other.0[lane])))
    }
}

/// Spares each implementation the attribute on every method.
macro_rules! inlined {
    ($($method:item)*) => { $(#[inline(always)] $method)* };
}

impl Lanes for Row {
    type Sums = [u16; WIDTH];

    inlined! {
        fn splat(byte: u8) -> Self { Self([byte; WIDTH]) }
        fn load(row: &Row) -> Self { *row }
        fn row(self) -> Row { self }
        fn equals(self, other: Self) -> Self { self.zip(other, |a, b| 255 * u8::from(a == b)) }
        fn exceeds(self, other: Self) -> Self { self.zip(other, |a, b| 255 * u8::from(a > b)) }
        fn or(self, other: Self) -> Self { self.zip(other, |a, b| a | b) }
        fn and(self, other: Self) -> Self { self.zip(other, |a, b| a & b) }
        fn xor(self, other: Self) -> Self { self.zip(other, |a, b| a ^ b) }
        fn plus(self, other: Self) -> Self { self.zip(other, u8::wrapping_add) }
        fn minus(self, other: Self) -> Self { self.zip(other, u8::wrapping_sub) }
        fn bits(self) -> u32 { self.0.iter().rev().fold(0, |bits, &lane| bits << 1 | u32::from(lane >> 7)) }
        fn sums(start: u16) -> Self::Sums { [start; WIDTH] }
        fn drain(self, sums: Self::Sums, amount: u16) -> Self::Sums {
            std::array::from_fn(|lane| sums[lane].saturating_sub(amount * u16::from(self.0[lane] >> 7)))
        }
        fn all_zero(sums: Self::Sums) -> bool { sums == [0; WIDTH] }
        fn unpack(sums: Self::Sums) -> [u16; WIDTH] { sums }
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{Kernel, Lanes, Row, WIDTH};

    #[target_feature(enable = "avx2")]
    pub fn run<K: Kernel>(kernel: K) -> K::Output {
        kernel.run::<Avx2>()
    }

    /// Private, so it is used only under `run`. That is what makes each `unsafe` below sound.
    #[derive(Clone, Copy)]
    struct Avx2(__m256i);

    #[allow(clippy::undocumented_unsafe_blocks)]
    impl Lanes for Avx2 {
        /// Lanes 0–7 and 16–23, then 8–15 and 24–31, which is how AVX2 widens bytes.
        type Sums = [__m256i; 2];

        inlined! {
            fn splat(byte: u8) -> Self { Self(unsafe { _mm256_set1_epi8(byte.cast_signed()) }) }
            fn load(row: &Row) -> Self { Self(unsafe { transmute::<Row, __m256i>(*row) }) }
            fn prefetch(row: &Row) { unsafe { _mm_prefetch::<_MM_HINT_T0>(row.0.as_ptr().cast()) } }
            fn row(self) -> Row { unsafe { transmute::<__m256i, Row>(self.0) } }
            fn equals(self, other: Self) -> Self { Self(unsafe { _mm256_cmpeq_epi8(self.0, other.0) }) }
            fn exceeds(self, other: Self) -> Self { Self(unsafe { _mm256_cmpgt_epi8(self.0, other.0) }) }
            fn or(self, other: Self) -> Self { Self(unsafe { _mm256_or_si256(self.0, other.0) }) }
            fn and(self, other: Self) -> Self { Self(unsafe { _mm256_and_si256(self.0, other.0) }) }
            fn xor(self, other: Self) -> Self { Self(unsafe { _mm256_xor_si256(self.0, other.0) }) }
            fn plus(self, other: Self) -> Self { Self(unsafe { _mm256_add_epi8(self.0, other.0) }) }
            fn minus(self, other: Self) -> Self { Self(unsafe { _mm256_sub_epi8(self.0, other.0) }) }
            fn bits(self) -> u32 { unsafe { _mm256_movemask_epi8(self.0) }.cast_unsigned() }
            fn sums(start: u16) -> Self::Sums { [unsafe { _mm256_set1_epi16(start.cast_signed()) }; 2] }
            fn drain(self, [low, high]: Self::Sums, amount: u16) -> Self::Sums {
                let [amount, _] = Self::sums(amount);
                unsafe {[
                    _mm256_subs_epu16(low, _mm256_and_si256(_mm256_unpacklo_epi8(self.0, self.0), amount)),
                    _mm256_subs_epu16(high, _mm256_and_si256(_mm256_unpackhi_epi8(self.0, self.0), amount)),
                ]}
            }
            fn all_zero([low, high]: Self::Sums) -> bool {
                let any = Self(low).or(Self(high)).0;
                unsafe { _mm256_testz_si256(any, any) == 1 }
            }
            fn unpack([low, high]: Self::Sums) -> [u16; WIDTH] {
                unsafe {
                    let ordered = [_mm256_permute2x128_si256::<0x20>(low, high), _mm256_permute2x128_si256::<0x31>(low, high)];
                    transmute::<[__m256i; 2], [u16; WIDTH]>(ordered)
                }
            }
        }
    }
}

#[cfg(target_arch = "aarch64")]
mod neon {
    use std::arch::aarch64::*;
    use std::mem::transmute;

    use super::{Lanes, Row, WIDTH};

    /// Every 64-bit ARM processor has NEON. That is what makes each `unsafe` below sound.
    #[derive(Clone, Copy)]
    pub struct Neon([uint8x16_t; 2]);

    macro_rules! both {
        ($instruction:ident, $a:expr, $b:expr) => {
            Self(unsafe { [$instruction($a.0[0], $b.0[0]), $instruction($a.0[1], $b.0[1])] })
        };
    }

    #[allow(clippy::undocumented_unsafe_blocks)]
    impl Lanes for Neon {
        type Sums = [uint16x8_t; 4];

        inlined! {
            fn splat(byte: u8) -> Self { Self([unsafe { vdupq_n_u8(byte) }; 2]) }
            fn load(row: &Row) -> Self { Self(unsafe { transmute::<Row, [uint8x16_t; 2]>(*row) }) }
            fn row(self) -> Row { unsafe { transmute::<[uint8x16_t; 2], Row>(self.0) } }
            fn equals(self, other: Self) -> Self { both!(vceqq_u8, self, other) }
            fn exceeds(self, other: Self) -> Self { both!(vcgtq_u8, self, other) }
            fn or(self, other: Self) -> Self { both!(vorrq_u8, self, other) }
            fn and(self, other: Self) -> Self { both!(vandq_u8, self, other) }
            fn xor(self, other: Self) -> Self { both!(veorq_u8, self, other) }
            fn plus(self, other: Self) -> Self { both!(vaddq_u8, self, other) }
            fn minus(self, other: Self) -> Self { both!(vsubq_u8, self, other) }
            fn bits(self) -> u32 { self.row().bits() }
            fn sums(start: u16) -> Self::Sums { [unsafe { vdupq_n_u16(start) }; 4] }
            fn drain(self, sums: Self::Sums, amount: u16) -> Self::Sums {
                let [a, b] = self.0;
                let masks = unsafe { [vzip1q_u8(a, a), vzip2q_u8(a, a), vzip1q_u8(b, b), vzip2q_u8(b, b)] };
                std::array::from_fn(|at| unsafe {
                    vqsubq_u16(sums[at], vandq_u16(vreinterpretq_u16_u8(masks[at]), vdupq_n_u16(amount)))
                })
            }
            fn all_zero([a, b, c, d]: Self::Sums) -> bool {
                unsafe { vmaxvq_u16(vorrq_u16(vorrq_u16(a, b), vorrq_u16(c, d))) == 0 }
            }
            fn unpack(sums: Self::Sums) -> [u16; WIDTH] { unsafe { transmute::<Self::Sums, [u16; WIDTH]>(sums) } }
        }
    }
}
