#include "games/dive/screen/world/biomes.hpp"

namespace clew::dive {

using ui::rgb;

namespace {

// In the order of kBiomeNames. The campaign takes one day, from the morning to the night.
constexpr std::array<Biome, kBiomeNames.size()> kAll{{
    {{rgb(0x3d86d6), rgb(0x8cc4ee), rgb(0xffe2b0), 1.2F, 1},
     rgb(0x2ab5c8),
     rgb(0x1b6f9f),
     {rgb(0x3d4870), rgb(0xa3b0d8), rgb(0x7280b3), rgb(0xf0d9a2)},
     {rgb(0x2fae7c), rgb(0x55c46e), rgb(0x1f8f7e)},
     0.6F,
     {"coral-branch", "coral-anemone", "coral-tubes"},
     {"fish", 0.55F, 5}},
    {{rgb(0x2c78d4), rgb(0x62aef0), rgb(0xc4e8ff), 3.6F, 1},
     rgb(0x2f9fd8),
     rgb(0x2358a8),
     {rgb(0x54496a), rgb(0xcdbfdc), rgb(0x9384ad), rgb(0xefe3c8)},
     {rgb(0x6aa85a), rgb(0x93bd5f), rgb(0x4c9468)},
     0.45F,
     {"column", "amphora", "sponge"},
     {"ray", 1.9F, 1}},
    {{rgb(0x4a72c4), rgb(0xa9b4dc), rgb(0xffdc9a), 2.3F, 0.9F},
     rgb(0x22b0a4),
     rgb(0x15706f),
     {rgb(0x3a3160), rgb(0xb79be8), rgb(0x7460b0), rgb(0x86e0b0)},
     {rgb(0x3fd39a), rgb(0xa5e05a), rgb(0x2cb5b0)},
     0.55F,
     {"mushroom-coral", "fan-coral", "mushroom-coral"},
     {"seahorse", 0.8F, 2}},
    {{rgb(0x2a2a66), rgb(0x7a4f96), rgb(0xffb37a), 0.25F, 0.8F},
     rgb(0x3a9cc0),
     rgb(0x36589e),
     {rgb(0x6a4658), rgb(0xf0bcb4), rgb(0xb07f8c), rgb(0xffe6bd)},
     {rgb(0xd0a548), rgb(0xb98a3c), rgb(0x9aa84a)},
     0.4F,
     {"starfish", "coral-tubes", "sponge"},
     {"turtle", 1.5F, 1}},
    {{rgb(0x171a48), rgb(0x3f3578), rgb(0xd9717a), -0.45F, 0.65F},
     rgb(0x2a8f96),
     rgb(0x24625f),
     {rgb(0x39464e), rgb(0x9db8b4), rgb(0x68807f), rgb(0xc9c49a)},
     {rgb(0x5e9a4a), rgb(0x7fa845), rgb(0x3f8458)},
     0.65F,
     {"barrel", "anchor", "coral-tubes"},
     {"squid", 1.0F, 3}},
    {{rgb(0x090c26), rgb(0x151c4a), rgb(0x33407e), 3.2F, 0.45F},
     rgb(0x25579c),
     rgb(0x2f3c94),
     {rgb(0x3a3048), rgb(0xc0b0e0), rgb(0x736490), rgb(0xa8a8c8)},
     {rgb(0x8a4a9a), rgb(0x5f55b5), rgb(0xb04f7c)},
     0.2F,
     {"tube-worms", "bones", "tube-worms"},
     {"angler", 1.2F, 1}},
    {{rgb(0x3f62b4), rgb(0xb9a4c4), rgb(0xffcf8a), 1.3F, 0.85F},
     rgb(0x35b0b0),
     rgb(0x24687c),
     {rgb(0x5e4a3e), rgb(0xe6c9a0), rgb(0xa5846a), rgb(0xf5e2bc)},
     {rgb(0x7fa845), rgb(0x5e9a4a), rgb(0xa5b858)},
     0.3F,
     {"pickaxe", "sponge", "coral-branch"},
     {"fish", 0.5F, 3}},
    {{rgb(0x10143a), rgb(0x2a2c66), rgb(0x6a4a86), 1.8F, 0.55F},
     rgb(0x2a86b0),
     rgb(0x245478),
     {rgb(0x4a3a48), rgb(0xd8a89a), rgb(0x8f6a70), rgb(0xcfc0a8)},
     {rgb(0x3f9a78), rgb(0x5fb080), rgb(0x2f8484)},
     0.6F,
     {"barrel", "coral-anemone", "fan-coral"},
     {"seahorse", 0.7F, 1}},
}};

}  // namespace

const Biome& biomeOf(size_t index) { return kAll.at(index); }

const Biome& biomeOf(const Cave& cave) { return biomeOf(cave.look); }

}  // namespace clew::dive
